# GenericAlias can be made, subclassed and reduced.
# level: detail
# needs: keyword-arguments, classes, inheritance, exceptions, builtin TypeError, builtin int, builtin iter, builtin len, builtin list, builtin next, builtin str, builtin type
# exercises: ga_new
# since: 3.11
Alias = type(list[int])
class Sub(Alias):
    pass
print(Alias(len, 1), Sub(list, (int, str)), Sub(list, int) == list[int], list[int].__reduce__())
print(next(iter(list[int])).__reduce__()[0], iter(list[int]).__reduce__())
try:
    Alias(list)
except TypeError as e:
    print(e)
try:
    Alias(list, args=int)
except TypeError as e:
    print(e)
