# ASCII text has an iterator type of its own.
# level: detail
# needs:
# exercises: unicode_iter
# since:
print(type(iter("a")).__name__, type(iter("\xe9")).__name__)
