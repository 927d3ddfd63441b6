# A method's annotations see the class's variables.
# level: language
# needs:
# exercises: symtable_visit_annotations
# since:
class C:
    T = 1
    def m(self, a: T):
        pass
print(C.m.__annotations__)
