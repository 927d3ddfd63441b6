# Positional sub-patterns follow `__match_args__`.
# level: language
# needs: functions, classes, match, builtin int, builtin str
# exercises: _PyEval_MatchClass
# since: 3.10
class Point:
    __match_args__ = ("x", "y")
    def __init__(self, x, y):
        self.x, self.y = x, y
for subject in Point(0, 5), Point(2, 2), 7, "s":
    match subject:
        case Point(z=z): print("has z")
        case Point(0, y=y): print("axis", y)
        case Point(x, y): print(x, y)
        case int(n) | str(n): print("itself", n)
