# A manager's __exit__ runs before the program ends.
# level: language
# needs: functions, variadic-parameters, classes, with
# exercises: WITH_EXCEPT_START
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        print("exit")
with M():
    [][0]
