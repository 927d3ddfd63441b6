# A method's default is evaluated in the class body.
# level: language
# needs: functions, default-arguments, classes
# exercises: symtable_visit_stmt
# since: 3.9
class C:
    x = 3
    def m(self, y=x):
        return y
print(C().m())
