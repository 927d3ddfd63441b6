# A class records its first line and the attributes that its methods assign.
# level: detail
# needs: functions, classes
# exercises: codegen_class_body
# since: 3.13
class C:
    def f(self):
        self.b = self.a = 1
print(C.__firstlineno__, C.__static_attributes__)
