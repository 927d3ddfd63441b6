# co_qualname is the path of the function.
# level: language
# needs: functions, classes, code-objects
# exercises: code_memberlist
# since: 3.11
class C:
    def m(self):
        pass
print(C.m.__code__.co_qualname, C.m.__code__.co_name)
