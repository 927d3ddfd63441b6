# A group is empty once the next has been asked for.
# level: language
# needs: comprehensions, import itertools, builtin list, builtin next, builtin str
# exercises: groupby_next
# since: 3.9
from itertools import groupby
print([(k, "".join(g)) for k, g in groupby("aAbBBa", str.upper)])
groups = groupby("aabaa")
(_, first), _, (_, third) = next(groups), next(groups), next(groups)
print(list(first), next(third), list(groups), list(third))
