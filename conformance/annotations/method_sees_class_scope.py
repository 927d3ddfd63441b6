# A method's annotations see the class's variables.
# level: language
# needs: functions, classes, annotations
# exercises: symtable_visit_annotations
# since: 3.9
class C:
    T = 1
    def m(self, a: T):
        pass
print(C.m.__annotations__)
