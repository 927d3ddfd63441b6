# A _local runs __init__ again in each thread, and its attributes die with the thread.
# level: detail
# needs: functions, classes, inheritance, finalizers, import _thread, builtin list
# exercises: local_getattro
# since: 3.13
import _thread


class Value:
    def __del__(self):
        print("freed")


class Local(_thread._local):
    def __init__(self, tag):
        print("init", tag)


local = Local("x")
local.main = 1


def work():
    local.value = Value()
    print(list(local.__dict__))


_thread.start_joinable_thread(work).join()
print(local.__dict__)
