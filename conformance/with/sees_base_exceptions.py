# A manager can suppress SystemExit and KeyboardInterrupt.
# level: language
# needs:
# exercises: WITH_EXCEPT_START
# since:
class M:
    def __enter__(self):
        pass
    def __exit__(self, t, v, tb):
        print(t.__name__)
        return True
with M():
    raise SystemExit(1)
with M():
    raise KeyboardInterrupt
