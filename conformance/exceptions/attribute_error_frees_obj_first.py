# An AttributeError lets go of its object before its name.
# level: detail
# needs: functions, keyword-arguments, classes, finalizers, builtin AttributeError
# exercises: AttributeError_clear
# since: 3.10
class M:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print(self.name)
AttributeError(name=M("name"), obj=M("obj"))
