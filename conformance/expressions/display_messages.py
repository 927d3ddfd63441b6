# Bad operands of * and ** in displays have their messages.
# level: detail
# needs: display-unpacking, exceptions, comprehensions, sets, builtin TypeError
# exercises: LIST_EXTEND
# since: 3.14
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
