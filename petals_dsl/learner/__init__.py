"""What a learner is ready for, aware of and has been told."""
