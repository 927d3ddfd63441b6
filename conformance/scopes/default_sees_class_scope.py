# A method's default is evaluated in the class body.
# level: language
# needs:
# exercises: symtable_visit_stmt
# since:
class C:
    x = 3
    def m(self, y=x):
        return y
print(C().m())
