"""Times machine code: one pinned process, contestants interleaved, minima of many short batches."""

from .folder import bench_folder

__all__ = ["bench_folder"]
