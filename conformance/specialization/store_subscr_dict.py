# STORE_SUBSCR_DICT holds only for an exact dict.
# level: detail
# needs:
# exercises: STORE_SUBSCR_DICT
# since:
from _hot import check

check(
    "STORE_SUBSCR_DICT",
    "a, b = {}, 0",
    """
    a[b] = 1
    r = a
    """,
    "b = []",
    "a = [0]",
    "a = type('Sub', (dict,), {'__setitem__': lambda *_: 'own'})()",
)
