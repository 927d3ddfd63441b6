# A chain gives the false result itself, unconverted.
# level: language
# needs: functions, classes
# exercises: codegen_compare
# since: 3.9
class C:
    def __lt__(self, o):
        return []
print(C() < 1 < 2)
