# print makes one call of write for each piece, and flushes last.
# level: detail
# needs: functions, keyword-arguments, classes, exceptions, builtin TypeError
# exercises: _PyBuiltin_Init
# since: 3.9
class Stream:
    def write(self, text):
        calls.append(text)

    def flush(self):
        calls.append(None)


calls = []
print(1, 2, file=Stream(), sep="", flush=1)
print(calls)
try:
    print(end=1)
except TypeError as refusal:
    print(refusal)
