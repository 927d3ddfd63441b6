# type(name, bases, dict) makes a class.
# level: language
# needs:
# exercises: type_new
# since:
def m(self):
    return self.x
C = type("Made", (), {"x": 1, "m": m})
print(C.__name__, C().m(), C.__module__)
