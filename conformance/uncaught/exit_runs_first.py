# A manager's __exit__ runs before the program ends.
# level: language
# needs:
# exercises: WITH_EXCEPT_START
# since:
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        print("exit")
with M():
    [][0]
