/**
 * Has each worker take items from one queue. After a failure no more are handed out, and the
 * failure is thrown only once every worker has stopped, so that none outlives the run.
 */
export async function shareOut<Item, Worker, Result>(
  items: readonly Item[],
  workers: readonly Worker[],
  work: (worker: Worker, queue: Iterable<Item>) => Promise<Result>,
): Promise<Result[]> {
  const left = [...items];
  function* queue(): Generator<Item> {
    for (let item = left.shift(); item !== undefined; item = left.shift()) yield item;
  }
  const settled = await Promise.allSettled(
    workers.map((worker) =>
      work(worker, queue()).catch((error: unknown) => {
        left.length = 0;
        throw error;
      }),
    ),
  );
  return settled.map((result) => {
    if (result.status === 'rejected') throw result.reason;
    return result.value;
  });
}
