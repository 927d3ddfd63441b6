# Managers are entered from left to right, and left in reverse.
# level: language
# needs: functions, variadic-parameters, classes, with
# exercises: codegen_with_inner
# since: 3.9
class Manager:
    def __init__(self, name):
        self.name = name
    def __enter__(self):
        print("enter", self.name)
        return self.name, 0
    def __exit__(self, *details):
        print("exit", self.name, details)
with Manager("a") as a, Manager("b") as (b, _):
    print(a, b)
with (Manager("c") as c, Manager("d"),):
    pass
