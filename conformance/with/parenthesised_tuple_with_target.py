# With a target after the parentheses, they make a tuple.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, with, builtin AttributeError, builtin TypeError
# exercises: with_stmt
# since: 3.9
class M:
    def __enter__(self):
        print("enter")
    def __exit__(self, *a):
        pass
try:
    with (M(), M()) as pair:
        pass
except (TypeError, AttributeError):
    print("refused")
