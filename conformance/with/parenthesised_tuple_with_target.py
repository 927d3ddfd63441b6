# With a target after the parentheses, they make a tuple.
# level: language
# needs:
# exercises: with_stmt
# since:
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
