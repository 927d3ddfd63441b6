# co_qualname is the path of the function.
# level: language
# needs:
# exercises: code_memberlist
# since:
class C:
    def m(self):
        pass
print(C.m.__code__.co_qualname, C.m.__code__.co_name)
