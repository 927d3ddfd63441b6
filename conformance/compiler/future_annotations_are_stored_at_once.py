# With the future import, a module's __annotations__ fills as it runs, and odd targets are not evaluated.
# level: detail
# needs:
# exercises: SETUP_ANNOTATIONS
# since:
from __future__ import annotations
print(__annotations__)
a: one
(b): missing
print(__annotations__)
