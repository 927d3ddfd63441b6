# __exit__ is looked up before the body can replace it.
# level: language
# needs: functions, variadic-parameters, del, classes, with
# exercises: LOAD_SPECIAL
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        print("original")
with M():
    del M.__exit__
