# The implicit entries of a class's dict have a fixed order.
# level: detail
# needs:
# exercises: type_new_set_attrs
# since:
class C:
    x = 1
    def __eq__(self, o):
        pass
print(list(C.__dict__))
print(list(type("D", (), {"__slots__": ("b", "a")}).__dict__))
