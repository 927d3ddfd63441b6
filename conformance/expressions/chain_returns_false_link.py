# A chain gives the false result itself, unconverted.
# level: language
# needs:
# exercises: codegen_compare
# since:
class C:
    def __lt__(self, o):
        return []
print(C() < 1 < 2)
