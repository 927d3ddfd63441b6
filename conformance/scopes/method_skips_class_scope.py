# A method does not see the class's variables by bare name.
# level: language
# needs: functions, classes
# exercises: analyze_block
# since: 3.9
x = "global"
class C:
    x = "class"
    def m(self):
        return x
print(C().m())
