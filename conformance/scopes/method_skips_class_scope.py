# A method does not see the class's variables by bare name.
# level: language
# needs:
# exercises: analyze_block
# since:
x = "global"
class C:
    x = "class"
    def m(self):
        return x
print(C().m())
