"""The conformance suite: the contract, checked on any device against NumPy and ml_dtypes."""
