# GeneratorExit is not caught by except Exception.
# level: language
# needs:
# exercises: gen_close
# since:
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
