# An instance attribute hides a method at a hot call site, when another instance's __dict__ had the name first.
# level: language
# needs: functions, lambda, keyword-arguments, classes, builtin range
# exercises: insert_split_key
# since: 3.9
class C:
    def f(self):
        return "method"
first, second = C(), C()
for turn in range(100):
    if turn == 98:
        first.__dict__["f"] = None
        second.f = lambda: "attribute"
    if turn > 96:
        print(turn, end=" ")
    result = second.f()
print(result)
