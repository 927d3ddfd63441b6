# An unbound built-in method checks for its object, its type and its arguments.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin int, builtin list, builtin str
# exercises: method_check_args
# since: 3.9
try:
    str.upper()
except TypeError as e:
    print(e)
try:
    str.upper(1)
except TypeError as e:
    print(e)
try:
    str.upper("a", 1)
except TypeError as e:
    print(e)
try:
    list.append([])
except TypeError as e:
    print(e)
try:
    list.append([], object=1)
except TypeError as e:
    print(e)
try:
    int.__add__()
except TypeError as e:
    print(e)
try:
    int.__add__("a", 1)
except TypeError as e:
    print(e)
