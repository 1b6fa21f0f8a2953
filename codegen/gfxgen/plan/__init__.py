"""Pure decisions: from facts to the frozen records that templates print."""
