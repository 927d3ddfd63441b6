# Each link but the last is tested for truth.
# level: language
# needs:
# exercises: codegen_compare
# since:
class C:
    def __lt__(self, o):
        return self
    def __bool__(self):
        print("bool")
        return True
c = C()
print((c < c < c < c) is c)
