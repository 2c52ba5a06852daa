"""Times machine code: one pinned process, contestants interleaved, minima of many short batches."""

from limbsmith.bench.folder import bench_folder

__all__ = ["bench_folder"]
