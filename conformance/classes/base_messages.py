# Each kind of unusable base has its message.
# level: detail
# needs: classes, exceptions, builtin TypeError, builtin bool, builtin int, builtin list, builtin str, builtin type
# exercises: best_base
# since: 3.9
class A:
    pass
try:
    type("C", (bool,), {})
except TypeError as e:
    print(e)
try:
    type("C", (int, str), {})
except TypeError as e:
    print(e)
try:
    type("C", (A, A), {})
except TypeError as e:
    print(e)
try:
    type("C", (A(),), {})
except TypeError as e:
    print(e)
try:
    type("C", (list[int],), {})
except TypeError as e:
    print(e)
