use super::*;

fn finish<T: Send + 'static, E: Send + 'static>(job: &Job<T, E>, mut hear: impl FnMut(E)) -> T {
    loop {
        run_slices(SLICE);
        if let Some(output) = job.poll(&mut hear) {
            return output.unwrap();
        }
    }
}

#[test]
fn every_event_arrives_in_order_and_before_the_output() {
    let job = Job::with_events(async |mut events| {
        for number in 0..200 {
            events.room().await;
            events.send(number);
        }
        "done"
    });
    let mut heard = Vec::new();
    assert_eq!(finish(&job, |number| heard.push(number)), "done");
    assert_eq!(heard, (0..200).collect::<Vec<_>>());
}

#[test]
fn dropping_the_handle_ends_endless_work() {
    drop(Job::<()>::start(std::future::pending()));
    let started = Instant::now();
    while unfinished_jobs() > 0 {
        run_slices(SLICE);
        assert!(started.elapsed() < Duration::from_secs(60));
    }
}

#[test]
fn a_panic_becomes_a_message() {
    let job = Job::<()>::start(async {
        yield_now().await;
        panic!("out of cheese");
    });
    assert!(job.wait().unwrap_err().to_string().contains("out of cheese"));
}

#[test]
fn a_timeout_ends_only_work_that_is_late() {
    assert_eq!(block_on(timeout(Duration::from_millis(1), std::future::pending::<()>())), None);
    assert_eq!(block_on(timeout(Duration::MAX, yield_now())), Some(()));
}
