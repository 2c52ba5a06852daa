"""The words by which hints tell the checker what a step is for. It proves each of them before use.

A formula's inputs and results are hinted under the names that it has for them in curves/. The roles of a GLS curve's
steps are the names of their formulas.
"""

LADDER = "ladder"
EDWARDS_ADDITION, EDWARDS_DOUBLING = "table addition", "doubling"

FIRST_POINT, DOUBLING = "first point", "point doubling"
ADDITION, LAST_ADDITION = "point addition", "last point addition"
COZ_DOUBLING, COZ_ADDITION, RESCALING = "co-Z doubling", "co-Z addition", "rescaling"
COZ_LADDER, COZ_LADDER_END = "co-Z ladder", "end of co-Z ladder"
RANGE_CHECK, RECODING = "range check", "recoding of the scalar"

LATTICE_RECODING = "recode"

DIVSTEPS_START, DIVSTEPS = "start of divsteps", "divsteps"
DIVSTEPS_LAST_UPDATE, DIVSTEPS_END = "last update of divsteps", "end of divsteps"

# The bits that steer a formula: whether a ladder exchanges its points, and the sign of a table's entry in each sense.
SWAP, NEGATE, POSITIVE = "swap", "negate", "positive"
