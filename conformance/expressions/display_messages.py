# Bad operands of * and ** in displays have their messages.
# level: detail
# needs:
# exercises: LIST_EXTEND
# since:
try:
    [*1]
except TypeError as e:
    print(e)
try:
    {*1}
except TypeError as e:
    print(e)
try:
    {**1}
except TypeError as e:
    print(e)
try:
    {[]: 1}
except TypeError as e:
    print(e)
try:
    {x for x in [[]]}
except TypeError as e:
    print(e)
