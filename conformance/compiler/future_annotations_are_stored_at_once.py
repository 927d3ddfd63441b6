# With the future import, a module's __annotations__ fills as it runs, and odd targets are not evaluated.
# level: detail
# needs: annotations, import __future__
# exercises: SETUP_ANNOTATIONS
# since: 3.10
from __future__ import annotations
print(__annotations__)
a: one
(b): missing
print(__annotations__)
