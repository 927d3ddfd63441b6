# A group is empty once the next has been asked for.
# level: language
# needs:
# exercises: groupby_next
# since:
from itertools import groupby
print([(k, "".join(g)) for k, g in groupby("aAbBBa", str.upper)])
groups = groupby("aabaa")
(_, first), _, (_, third) = next(groups), next(groups), next(groups)
print(list(first), next(third), list(groups), list(third))
