# print needs only a write method, and gives it strings.
# level: language
# needs: keyword-arguments, classes, exceptions, builtin AttributeError, builtin object
# exercises: builtin_print_impl
# since: 3.9
parts = []
class F:
    write = parts.append
print(1, [2], None, file=F(), sep="-", end="!")
print("".join(parts))
try:
    print(1, file=object())
except AttributeError:
    print("AttributeError")
