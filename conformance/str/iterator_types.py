# ASCII text has an iterator type of its own.
# level: detail
# needs: builtin iter, builtin type
# exercises: unicode_iter
# since: 3.11
print(type(iter("a")).__name__, type(iter("\xe9")).__name__)
