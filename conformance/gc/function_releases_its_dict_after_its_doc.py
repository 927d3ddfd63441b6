# A dying function lets go of its __dict__ after its defaults and docstring, and before its annotations.
# level: detail
# needs: functions, default-arguments, del, classes, finalizers
# exercises: func_clear
# since: 3.9
class Loud:
    def __init__(self, name):
        self.name = name
    def __del__(self):
        print(self.name)
def function(a=Loud("default")):
    pass
function.attribute = Loud("attribute")
function.__doc__ = Loud("doc")
function.__annotations__ = {"a": Loud("annotation")}
del function
