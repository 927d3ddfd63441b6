# A late future import in a file has its own message.
# level: detail
# needs: import __future__
# exercises: symtable_visit_stmt
# since: 3.9
x = 1
from __future__ import annotations
