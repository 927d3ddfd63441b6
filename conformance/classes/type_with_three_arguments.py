# type(name, bases, dict) makes a class.
# level: language
# needs: functions, builtin type
# exercises: type_new
# since: 3.9
def m(self):
    return self.x
C = type("Made", (), {"x": 1, "m": m})
print(C.__name__, C().m(), C.__module__)
