# CALL_LIST_APPEND holds only for list.append.
# level: detail
# needs:
# exercises: CALL_LIST_APPEND
# since:
from _hot import check

check(
    "CALL_LIST_APPEND",
    "make = list",
    """
    a = make()
    a.append(1)
    r = a
    """,
    "make = bytearray",
    "make = set",
    "make = type('Sub', (list,), {})",
    "make = type('Sub', (list,), {'append': lambda *_: None})",
    "make = type('Thief', (), {'append': list.append})",
)
