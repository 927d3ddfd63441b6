# GeneratorExit is not caught by except Exception.
# level: language
# needs: functions, exceptions, generators, builtin Exception, builtin GeneratorExit, builtin next
# exercises: gen_close
# since: 3.9
def g():
    try:
        yield
    except Exception:
        print("Exception")
    except GeneratorExit:
        print("GeneratorExit")
        raise
it = g()
next(it)
it.close()
