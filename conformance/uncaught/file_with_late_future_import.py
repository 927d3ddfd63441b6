# A late future import in a file has its own message.
# level: detail
# needs:
# exercises: symtable_visit_stmt
# since:
x = 1
from __future__ import annotations
